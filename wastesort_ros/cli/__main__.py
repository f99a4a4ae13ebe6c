import sys

from wastesort_ros.cli import main

sys.exit(main())
