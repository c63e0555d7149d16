#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <map>

namespace warpline::encoders {

/// The float tensors of a safetensors file. The format holds numbers only, so loading one runs no code.
class Weights {
public:
    /// Reads those whose names start with `prefix`, and knows them by the rest. Throws std::runtime_error for a file
    /// that is damaged.
    explicit Weights(const std::filesystem::path& path, const std::string& prefix = {});

    bool contains(const std::string& name) const { return tensors_.contains(name); }
    /// Throws std::runtime_error if there is none.
    at::Tensor operator[](const std::string& name) const;

private:
    std::map<std::string, at::Tensor> tensors_;
};

} // namespace warpline::encoders
