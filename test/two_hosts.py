"""Run inside a new network namespace: the planner here, and the camera and perception in a second one.

python two_hosts.py FOLDER SKEW   prints what the planner says, and whether it picked
python two_hosts.py camera        is the camera
"""

import json
import os
import select
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import rclpy
from rclpy.executors import SingleThreadedExecutor
from rig import Rig
from sensor_msgs.msg import CameraInfo, Image

from wastesort_ros.belt.camera import nominal_matrix
from wastesort_ros.cell import load_cell
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.vision.pictures import read_picture
from wastesort_ros.wiring import processes, topics

SPEED = 0.3
# Shared memory would bypass the network.
NETWORK = {"FASTDDS_BUILTIN_TRANSPORTS": "UDPv4", "ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET"}


def camera(cell):
    node, picture = rclpy.create_node("camera"), read_picture(Path(__file__).parent / "data/simulated.jpg")
    info, colour = (
        node.create_publisher(CameraInfo, topics.CAMERA_INFO, 2),
        node.create_publisher(Image, topics.COLOUR, 2),
    )
    matrix, began = nominal_matrix(cell.camera, 640, 480), time.time()
    belt = np.concatenate([picture, np.tile(picture[:, :1], (1, 640, 1))], 1)
    while True:
        header = conversions.header(now := time.time(), cell.camera.frame)
        shift = round((now - began) * SPEED * matrix[0, 0] / cell.camera.position[2])
        info.publish(conversions.camera_info(matrix, (640, 480), header))
        colour.publish(conversions.image_message(np.roll(belt, shift, 1)[:, :640], header))
        select.select([], [], [], 0.1)  # time.sleep fails under faketime


def join_a_second_host(stack):
    """Return the words that run a command on it."""

    def ip(host, *commands):
        subprocess.run([*host, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)

    holder = subprocess.Popen(
        ["unshare", "--net", "sh", "-c", "echo; exec sleep 300"], stdout=subprocess.PIPE
    )
    stack.callback(holder.kill)
    holder.stdout.readline()
    there = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]
    ip([], f"link add name wire type veth peer name wire netns {holder.pid}")
    for number, host in enumerate(([], there), 1):
        ip(
            host,
            f"address add 192.0.2.{number}/24 dev wire",
            "link set wire up",
            "link set lo up",
            "route add default dev wire",
        )
    return there


def main(folder, skew):
    cell = load_cell("scara")
    with ExitStack() as stack:
        there = join_a_second_host(stack) + ["faketime", "--exclude-monotonic", "-f", f"{skew:+}s"] * bool(
            skew
        )
        for words in ([__file__, "camera"], ["-m", "wastesort_ros.cli", "node", "perception"]):
            peer = subprocess.Popen([*there, sys.executable, *words], stdout=sys.stderr, process_group=0)
            stack.callback(os.killpg, peer.pid, 9)
        stack.enter_context(
            processes.running({"planner": {"start_stopped": False, "speed": 1.0}}, {}, folder, folder)
        )
        rclpy.init()
        (executor := SingleThreadedExecutor()).add_node(node := rclpy.create_node("hardware"))
        rig = Rig(node, executor, cell, detector=None, on_wall_clock=True)
        rig.until(lambda: rig.targets and rig.targets[-1].detections)
        if skew:
            rig.until(lambda: rig.says("the clock of the machine"))
            rig.run(6)
        else:
            rig.until(lambda: rig.robot.cup.on)
        print(json.dumps({"says": rig.status.message, "picked": bool(np.array(rig.trace)[:, 4].any())}))


if __name__ == "__main__":
    os.environ.pop("FASTRTPS_DEFAULT_PROFILES_FILE", None)
    os.environ.update(NETWORK)
    if sys.argv[1] == "camera":
        rclpy.init()
        camera(load_cell("scara"))
    else:
        main(Path(sys.argv[1]), float(sys.argv[2]))
