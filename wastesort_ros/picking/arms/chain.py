"""The serial chain that a URDF describes, evaluated for many configurations at once.

Pinocchio reads the file. It takes one configuration a call, which is too slow for whole paths, so poses
come from the product of exponentials: T(q) = exp(ξ₁q₁) ... exp(ξₙqₙ) T(0), with twists ξ in the cell frame.
"""

from xml.etree import ElementTree

import numpy as np
import pinocchio as pin

from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.picking.arms.description import read_description

ENDLESS = 2 * np.pi  # the range of a continuous joint, either way


def _spheres(shape: pin.GeometryObject) -> tuple[np.ndarray, float]:
    """Return the centres and the radius of a row of spheres that stands for a collision shape."""
    solid = shape.geometry
    solid.computeLocalAABB()
    low, high = solid.aabb_local.min_, solid.aabb_local.max_
    half = (high - low) / 2
    along, radius = np.eye(3)[half.argmax()], float(np.median(half))
    steps = np.linspace(-1, 1, 2 * int(np.ceil((half.max() - radius) / radius / 1.5)) + 1)
    return (low + high) / 2 + np.outer(steps * (half.max() - radius), along), radius


class Chain:
    def __init__(self, arm: Arm) -> None:
        text = ElementTree.tostring(read_description(arm), "unicode")
        try:
            model = pin.buildModelFromXML(text)
            shapes = pin.buildGeomFromUrdfString(model, text, pin.GeometryType.COLLISION).geometryObjects
        except (ValueError, RuntimeError) as error:
            raise InputError(f"cannot use the URDF {arm.urdf}: {error}") from error
        if not model.existBodyName(arm.tool):
            raise InputError(f"{arm.name!r}: {arm.urdf} has no link {arm.tool!r}; name the cup's in `tool`")
        tool = model.frames[model.getBodyId(arm.tool)]
        self.names = [model.names[joint] for joint in model.supports[tool.parentJoint]][1:]
        if self.names != list(arm.joints) or model.nv != len(self.names):
            raise InputError(f"the joints of {arm.name!r} must lead to its cup: {', '.join(self.names)}")
        self._read_limits(arm, model)

        mount = pin.SE3(pin.rpy.rpyToMatrix(0, 0, arm.heading), np.array([*arm.base, arm.height]))
        data = model.createData()
        self.twists = (mount.action @ pin.computeJointJacobians(model, data, pin.neutral(model))).T
        self.turns = np.abs(self.twists[:, 3:]).sum(1) > 0.5
        self._generators = np.zeros((model.nv, 4, 4))
        self._generators[:, :3] = [np.c_[pin.skew(each[3:]), each[:3]] for each in self.twists]
        self._squares = self._generators @ self._generators
        self.tool_at_zero = (mount * data.oMi[tool.parentJoint] * tool.placement).homogeneous

        rows, self.stem = [], arm.cup.stroke  # how far the cup's stem reaches above its lip
        for shape in shapes:
            centres, radius = _spheres(shape)
            # The cup's stem is within the cup's own outline, which has rules of its own.
            if shape.parentJoint != tool.parentJoint or radius > arm.cup.diameter / 2:
                pose = mount * data.oMi[shape.parentJoint] * shape.placement
                rows += [(shape.parentJoint, radius, *pose.act(centre), 1) for centre in centres]
            else:
                placement = tool.placement.inverse() * shape.placement
                self.stem = max(self.stem, *(abs(placement.act(centre)[2]) + radius for centre in centres))
        table = np.reshape(rows, (-1, 6))
        fixed, moving = table[table[:, 0] == 0], table[table[:, 0] > 0]
        self._bodies, self.radii, self._centres = moving[:, 0].astype(int) - 1, moving[:, 1], moving[:, 2:]
        self.column = float((np.hypot(*(fixed[:, 2:4] - arm.base).T) + fixed[:, 1]).max(initial=0))  # radius

    def _read_limits(self, arm: Arm, model: pin.Model) -> None:
        ranges, rates = [], []
        for (name, given), joint in zip(arm.joints.items(), model.joints[1:], strict=True):
            own = model.lowerPositionLimit[joint.idx_q], model.upperPositionLimit[joint.idx_q]
            ranges.append(given.range or (own if joint.nq == 1 else (-ENDLESS, ENDLESS)))
            if not 0 < (velocity := given.velocity or model.velocityLimit[joint.idx_v]) < 1e6:
                raise InputError(f"{arm.name!r}: give the joint {name!r} a velocity")
            rates.append((velocity, given.acceleration, given.acceleration / arm.acceleration_rise))
        self.low, self.high = np.transpose(ranges)
        self.limits = np.transpose(rates)  # (3, joints): velocity, acceleration and jerk

    def _displacements(self, positions: np.ndarray) -> np.ndarray:
        """Map (n, joints) to (joints, n, 4, 4): how each body has moved from where it is at zero."""
        angles = positions.T
        first = np.where(self.turns[:, None], np.sin(angles), angles)[..., None, None]
        second = (1 - np.cos(angles))[..., None, None]
        moved = np.eye(4) + first * self._generators[:, None] + second * self._squares[:, None]
        for joint in range(1, len(moved)):
            moved[joint] = moved[joint - 1] @ moved[joint]
        return moved

    def tool(self, positions: np.ndarray) -> np.ndarray:
        """Map (n, joints) to the cup's (n, 4, 4) poses."""
        return self._displacements(positions)[-1] @ self.tool_at_zero

    def tool_and_jacobian(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Also return (n, 6, joints): the lip's velocity and the cup's spin, for a unit of each joint's."""
        moved = self._displacements(positions)
        pose, turned = moved[-1] @ self.tool_at_zero, moved[..., :3, :3]
        linear, spin = np.einsum("jnab,jkb->kjna", turned, self.twists.reshape(-1, 2, 3), optimize=False)
        linear = linear + np.cross(spin, pose[:, :3, 3] - moved[..., :3, 3])
        return pose, np.concatenate([linear, spin], -1).transpose(1, 2, 0)

    def spheres(self, positions: np.ndarray) -> np.ndarray:
        """Map (n, joints) to the (spheres, n, 3) centres of the moving links' spheres, which have `radii`."""
        moved = self._displacements(positions)[self._bodies, :, :3]
        return (moved.reshape(len(moved), -1, 4) @ self._centres[..., None]).reshape(len(moved), -1, 3)
