#pragma once

/// Marks a function that both the processor and a CUDA device run.
#ifdef __CUDACC__
#define WARPLINE_PORTABLE __host__ __device__
#else
#define WARPLINE_PORTABLE
#endif
