#!/usr/bin/env bash
# Builds models/ alone with CUDA, and runs its tests and benchmarks. It is for a machine that has only a compiler, CMake,
# nvcc and PyTorch, and no network: run "./run kit" elsewhere first, and bring build/kit along with the sources.
set -euo pipefail
cd "$(dirname "$0")/.."
build=build/gpu-check

torch=$(python3 -c 'import importlib.util as u; print(u.find_spec("torch").submodule_search_locations[0])')
cmake -S . -B $build --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$PWD/build/kit/usr;$torch" \
    -DWARPLINE_MODELS_ONLY=ON -DWARPLINE_CUDA=ON -DWARPLINE_BENCHMARKS=ON
cmake --build $build --parallel "$(nproc)"
ctest --test-dir $build --parallel "$(nproc)" --output-on-failure --timeout 300 --no-tests=error

for benchmark in "$build"/bin/*_benchmark; do
    "$benchmark"
done

if command -v compute-sanitizer >/dev/null && nvidia-smi -L; then
    for tool in memcheck racecheck initcheck synccheck; do
        # Without LibTorch's cache, each array has an allocation of its own, whose bounds the sanitizer can see.
        PYTORCH_NO_CUDA_MEMORY_CACHING=1 RC_PARAMS="seed=1 max_success=25" compute-sanitizer --tool $tool \
            --error-exitcode 1 $build/bin/models_test --gtest_filter='*Cuda:-Training.*:Recognition.*' --gtest_brief=1 &
    done
    for _ in 1 2 3 4; do wait -n; done
else
    echo "Skipped compute-sanitizer: it or a GPU is missing."
fi
