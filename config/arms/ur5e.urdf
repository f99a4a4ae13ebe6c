<?xml version="1.0"?>
<!--
  A UR5e with a suction cup on a 0.16 m stem. Link lengths, masses, speeds and torques are Universal Robots'
  published figures, and the joints have their driver's names. The shapes and inertias are rough cylinders.
-->
<robot name="ur5e">
  <material name="blue"><color rgba="0.5 0.7 0.85 1"/></material>
  <material name="dark"><color rgba="0.2 0.22 0.25 1"/></material>
  <material name="steel"><color rgba="0.75 0.75 0.77 1"/></material>
  <material name="rubber"><color rgba="0.1 0.4 0.9 1"/></material>

  <link name="base">
    <inertial><origin xyz="0 0 0"/><mass value="4"/><inertia ixx="0.005" iyy="0.005" izz="0.007" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.075" length="0.1"/></geometry><material name="dark"/></visual>
    <collision><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.075" length="0.1"/></geometry></collision>
  </link>
  <link name="shoulder">
    <inertial><origin xyz="0 0 0"/><mass value="3.761"/><inertia ixx="0.01" iyy="0.01" izz="0.007" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0"/><geometry><cylinder radius="0.06" length="0.13"/></geometry><material name="blue"/></visual>
    <collision><origin xyz="0 0 0"/><geometry><cylinder radius="0.06" length="0.13"/></geometry></collision>
  </link>
  <link name="upper_arm">
    <inertial><origin xyz="-0.2125 0 0.138"/><mass value="8.058"/><inertia ixx="0.015" iyy="0.134" izz="0.134" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.13"/><geometry><cylinder radius="0.06" length="0.14"/></geometry><material name="blue"/></visual>
    <visual><origin xyz="-0.2125 0 0.138" rpy="0 1.57079632679 0"/><geometry><cylinder radius="0.045" length="0.425"/></geometry><material name="steel"/></visual>
    <collision><origin xyz="-0.2125 0 0.138" rpy="0 1.57079632679 0"/><geometry><cylinder radius="0.045" length="0.425"/></geometry></collision>
    <visual><origin xyz="-0.425 0 0.13"/><geometry><cylinder radius="0.06" length="0.14"/></geometry><material name="blue"/></visual>
    <collision><origin xyz="-0.425 0 0.13"/><geometry><cylinder radius="0.06" length="0.14"/></geometry></collision>
  </link>
  <link name="forearm">
    <inertial><origin xyz="-0.2422 0 0.007"/><mass value="2.846"/><inertia ixx="0.004" iyy="0.031" izz="0.031" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.015"/><geometry><cylinder radius="0.055" length="0.1"/></geometry><material name="blue"/></visual>
    <visual><origin xyz="-0.1961 0 0.007" rpy="0 1.57079632679 0"/><geometry><cylinder radius="0.038" length="0.3922"/></geometry><material name="steel"/></visual>
    <collision><origin xyz="-0.1961 0 0.007" rpy="0 1.57079632679 0"/><geometry><cylinder radius="0.038" length="0.3922"/></geometry></collision>
    <visual><origin xyz="-0.3922 0 0.02"/><geometry><cylinder radius="0.04" length="0.12"/></geometry><material name="blue"/></visual>
    <collision><origin xyz="-0.3922 0 0.02"/><geometry><cylinder radius="0.04" length="0.12"/></geometry></collision>
  </link>
  <link name="wrist_1">
    <inertial><origin xyz="0 0 0"/><mass value="1.37"/><inertia ixx="0.0026" iyy="0.0026" izz="0.0022" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0" rpy="1.57079632679 0 0"/><geometry><cylinder radius="0.04" length="0.11"/></geometry><material name="blue"/></visual>
    <collision><origin xyz="0 0 0" rpy="1.57079632679 0 0"/><geometry><cylinder radius="0.04" length="0.11"/></geometry></collision>
  </link>
  <link name="wrist_2">
    <inertial><origin xyz="0 0 0"/><mass value="1.3"/><inertia ixx="0.0026" iyy="0.0026" izz="0.0022" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0" rpy="1.57079632679 0 0"/><geometry><cylinder radius="0.04" length="0.11"/></geometry><material name="blue"/></visual>
    <collision><origin xyz="0 0 0" rpy="1.57079632679 0 0"/><geometry><cylinder radius="0.04" length="0.11"/></geometry></collision>
  </link>
  <link name="wrist_3">
    <inertial><origin xyz="0 0 -0.02"/><mass value="0.365"/><inertia ixx="0.0003" iyy="0.0003" izz="0.0003" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 -0.022"/><geometry><cylinder radius="0.038" length="0.044"/></geometry><material name="dark"/></visual>
    <collision><origin xyz="0 0 -0.022"/><geometry><cylinder radius="0.038" length="0.044"/></geometry></collision>
  </link>
  <!-- The lip is this link's origin. The bellows yield, so only the stem above them collides. -->
  <link name="cup">
    <inertial><origin xyz="0 0 -0.08"/><mass value="0.2"/><inertia ixx="0.0005" iyy="0.0005" izz="0.0001" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 -0.01"/><geometry><cylinder radius="0.015" length="0.02"/></geometry><material name="rubber"/></visual>
    <visual><origin xyz="0 0 -0.09"/><geometry><cylinder radius="0.01" length="0.14"/></geometry><material name="steel"/></visual>
    <collision><origin xyz="0 0 -0.09"/><geometry><cylinder radius="0.01" length="0.14"/></geometry></collision>
  </link>

  <joint name="shoulder_pan_joint" type="revolute">
    <parent link="base"/><child link="shoulder"/><origin xyz="0 0 0.1625" rpy="0 0 3.14159265359"/><axis xyz="0 0 1"/>
    <limit lower="-6.2831" upper="6.2831" velocity="3.1415" effort="150"/>
  </joint>
  <joint name="shoulder_lift_joint" type="revolute">
    <parent link="shoulder"/><child link="upper_arm"/><origin xyz="0 0 0" rpy="1.57079632679 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-6.2831" upper="6.2831" velocity="3.1415" effort="150"/>
  </joint>
  <joint name="elbow_joint" type="revolute">
    <parent link="upper_arm"/><child link="forearm"/><origin xyz="-0.425 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-3.1415" upper="3.1415" velocity="3.1415" effort="150"/>
  </joint>
  <joint name="wrist_1_joint" type="revolute">
    <parent link="forearm"/><child link="wrist_1"/><origin xyz="-0.3922 0 0.1333"/><axis xyz="0 0 1"/>
    <limit lower="-6.2831" upper="6.2831" velocity="3.1415" effort="28"/>
  </joint>
  <joint name="wrist_2_joint" type="revolute">
    <parent link="wrist_1"/><child link="wrist_2"/><origin xyz="0 -0.0997 0" rpy="1.57079632679 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-6.2831" upper="6.2831" velocity="3.1415" effort="28"/>
  </joint>
  <joint name="wrist_3_joint" type="revolute">
    <parent link="wrist_2"/><child link="wrist_3"/><origin xyz="0 0.0996 0" rpy="-1.57079632679 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-6.2831" upper="6.2831" velocity="3.1415" effort="28"/>
  </joint>
  <joint name="stem" type="fixed">
    <parent link="wrist_3"/><child link="cup"/><origin xyz="0 0 0.16"/>
  </joint>
</robot>
