#pragma once

// Everything that weight.inc and recurrence.inc need. They are included inside a namespace, so they cannot include it.

#include "models/trellis/scalar_lanes.h"
#include "models/trellis/task.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>
