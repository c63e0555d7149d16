#pragma once

#include "core/use_cases/train.h"

namespace warpline {

/// Trains a new version of the recogniser on the examples and the confirmed segments. It is put in use unless it is
/// worse on the clips that the one in use has not learned from. What has been measured stays cached if it is cut off.
/// The default recipe turns multi-label if many clips show several actions.
TrainingResult trainRecogniser(Store& store, const dark::Recipe& recipe, DeviceChoice device, const Job& job);

} // namespace warpline
