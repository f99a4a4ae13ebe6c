# Builds one of the folders beside this file, named by -DPACKAGE, against the ROS wheels.
cmake_minimum_required(VERSION 3.24)
project(${PACKAGE} C CXX)

set(BUILD_SHARED_LIBS ON)
set(BUILD_TESTING OFF)
set(CMAKE_CXX_STANDARD 17)

# The generators ask for ament_cmake_ros, which would only add test frameworks.
file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/ament_cmake_ros-config.cmake")

find_package(ament_cmake REQUIRED)
find_package(rosidl_cmake REQUIRED)
find_package(rosidl_generator_type_description REQUIRED)
find_package(rosidl_generator_py REQUIRED)

set(dependencies builtin_interfaces std_msgs geometry_msgs)
if(EXISTS "${PROJECT_SOURCE_DIR}/action")
  list(APPEND dependencies action_msgs trajectory_msgs)
endif()
foreach(dependency ${dependencies})
  find_package(${dependency} REQUIRED)
endforeach()

# The wheels export include folders of the machine that built them.
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "__rosidl_generator_py$")
set_target_properties(${imported} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")

# rclpy needs only the C and Python generators; the C++ ones would be most of the build.
list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "_cpp:")

file(GLOB types RELATIVE "${PROJECT_SOURCE_DIR}" msg/*.msg action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${types} DEPENDENCIES ${dependencies})
ament_package()
