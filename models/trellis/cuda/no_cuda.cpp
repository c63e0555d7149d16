#include "models/trellis/scan/accelerator.h"

namespace warpline::trellis::scan {

std::unique_ptr<Accelerator> openCuda() {
    throw NoDevice("this copy of Warpline was built without CUDA");
}

} // namespace warpline::trellis::scan
