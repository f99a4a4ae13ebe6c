"""Arms, from their URDF to the three coordinates that picks are planned in."""

from wastesort_ros.cell import Arm
from wastesort_ros.picking.arms.articulated import Articulated
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.arms.kinematics import Kinematics
from wastesort_ros.picking.arms.scara import Scara


def load_arm(arm: Arm) -> Kinematics:
    chain = Chain(arm)
    return Scara(arm, chain) if Scara.describes(arm, chain) else Articulated(arm, chain)
