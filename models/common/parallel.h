#pragma once

#include <cstddef>
#include <functional>

namespace warpline {

/// The cores that this process may use, which on a cluster can be far fewer than the machine has.
std::size_t usableCores();

/// Calls `work(0)` to `work(count - 1)`, started in that order, on all usable cores.
/// After an exception no further call starts, and the first is rethrown once the running calls have ended.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace warpline
