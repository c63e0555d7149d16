#include "models/encoders/networks/safetensors.h"

#include <ATen/ops/empty.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace warpline::encoders {

// The file is the length of a JSON header, that header, and the bytes that it describes.
Weights::Weights(const std::filesystem::path& path, const std::string& prefix) try {
    const std::uint64_t size = std::filesystem::file_size(path);
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    file.open(path, std::ios::binary);
    std::uint64_t headerSize = 0;
    file.read(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    std::string text(std::min(headerSize, size), '\0');
    file.read(text.data(), std::ssize(text));

    const nlohmann::json header = nlohmann::json::parse(text);
    for (const auto& [name, entry] : header.items()) {
        if (entry.value("dtype", "") != "F32" || !name.starts_with(prefix)) {
            continue;
        }
        const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
        const auto count = static_cast<std::int64_t>(std::min(end - begin, size) / sizeof(float));
        const at::Tensor tensor = at::empty({count}).view(entry.at("shape").get<std::vector<std::int64_t>>());
        file.seekg(static_cast<std::streamoff>(sizeof headerSize + headerSize + begin));
        file.read(static_cast<char*>(tensor.data_ptr()), static_cast<std::streamsize>(tensor.nbytes()));
        tensors_.emplace(name.substr(prefix.size()), tensor);
    }
} catch (const std::exception&) {
    throw std::runtime_error("it is not a whole safetensors file");
}

at::Tensor Weights::operator[](const std::string& name) const {
    if (!contains(name)) {
        throw std::runtime_error("it is another model, with no " + name);
    }
    return tensors_.at(name);
}

} // namespace warpline::encoders
