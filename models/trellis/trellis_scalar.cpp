#include "models/trellis/recurrence_prelude.h"

namespace warpline::trellis {
namespace {

#include "models/trellis/weight.inc"
// The recurrence builds on the weights.
#include "models/trellis/recurrence.inc"

} // namespace

Solution solveOnScalars(Task& task, Softness softness) {
    return runRecurrence<ScalarLanes>(std::move(task), softness);
}

} // namespace warpline::trellis
