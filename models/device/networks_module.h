#pragma once

namespace warpline {

/// A function of the module that holds all networks. LibTorch takes about half a second to load, so only their users
/// wait for it. Throws std::runtime_error if it cannot be loaded.
void* networksFunction(const char* name);

} // namespace warpline
