#pragma once

#include "models/encoders/image_encoder.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <numeric>
#include <random>

namespace warpline::encoders {

/// A temporary safetensors file of small models, with the layouts of the published ones and random weights.
class Checkpoint {
public:
    static constexpr int kTokens = 20;

    Checkpoint() = default;
    Checkpoint(const Checkpoint&) = delete;
    Checkpoint& operator=(const Checkpoint&) = delete;
    ~Checkpoint() { std::filesystem::remove(file); }

    void addDinov2() {
        add("embeddings.cls_token", {1, 1, kWidth});
        add("embeddings.position_embeddings", {1, 17, kWidth});
        addLayer("embeddings.patch_embeddings.projection", {kWidth, 3, kPatchSide, kPatchSide});
        addLayer("layernorm", {kWidth});
        for (const std::string block : {"encoder.layer.0.", "encoder.layer.1."}) {
            addBlock(block, {"norm1", "norm2"},
                     {"attention.attention.query", "attention.attention.key", "attention.attention.value",
                      "attention.output.dense", "mlp.fc1", "mlp.fc2"});
            add(block + "layer_scale1.lambda1", {kWidth});
            add(block + "layer_scale2.lambda1", {kWidth});
        }
    }

    void addSiglip() {
        for (const char* block : {"vision_model.encoder.layers.0.", "text_model.encoder.layers.0."}) {
            addBlock(block, {"layer_norm1", "layer_norm2"},
                     {"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj", "self_attn.out_proj", "mlp.fc1",
                      "mlp.fc2"});
        }
        add("vision_model.embeddings.position_embedding.weight", {196, kWidth});
        addLayer("vision_model.embeddings.patch_embedding", {kWidth, 3, 16, 16});
        add("vision_model.head.probe", {1, 1, kWidth});
        add("vision_model.head.attention.in_proj_weight", {3 * kWidth, kWidth});
        add("vision_model.head.attention.in_proj_bias", {3 * kWidth});
        addBlock("vision_model.", {"post_layernorm", "head.layernorm"},
                 {"head.attention.out_proj", "head.mlp.fc1", "head.mlp.fc2"});
        add("text_model.embeddings.token_embedding.weight", {kTokens, kWidth});
        add("text_model.embeddings.position_embedding.weight", {kTokens, kWidth});
        addBlock("text_model.", {"final_layer_norm"}, {"head"});
    }

    void addBert() {
        for (const std::string kind : {"word", "position", "token_type"}) {
            add("embeddings." + kind + "_embeddings.weight", {kTokens, kWidth});
        }
        addLayer("embeddings.LayerNorm", {kWidth});
        addBlock("encoder.layer.0.", {"attention.output.LayerNorm", "output.LayerNorm"},
                 {"attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense",
                  "intermediate.dense", "output.dense"});
    }

    void save() const {
        const std::string text = header.dump();
        const std::uint64_t size = text.size();
        std::ofstream out(file, std::ios::binary);
        out.write(reinterpret_cast<const char*>(&size), sizeof size) << text;
        out.write(reinterpret_cast<const char*>(values_.data()), std::ssize(values_) * std::streamsize{sizeof(float)});
    }

    std::filesystem::path file =
        testing::TempDir() + "warpline-" + std::to_string(std::random_device()()) + ".safetensors";
    nlohmann::json header;

private:
    static constexpr int kWidth = 128;

    void add(const std::string& name, const std::vector<int>& shape) {
        const std::size_t begin = values_.size() * sizeof(float);
        std::normal_distribution normal(shape.size() == 1 ? 0.5F : 0.0F, 0.1F);
        std::generate_n(std::back_inserter(values_), std::reduce(shape.begin(), shape.end(), 1, std::multiplies()),
                        [&] { return normal(random_); });
        header[name] = {{"dtype", "F32"}, {"shape", shape}, {"data_offsets", {begin, values_.size() * sizeof(float)}}};
    }

    void addLayer(const std::string& name, const std::vector<int>& shape) {
        add(name + ".weight", shape);
        add(name + ".bias", {kWidth});
    }

    void addBlock(const std::string& prefix, std::initializer_list<const char*> norms,
                  std::initializer_list<const char*> layers) {
        for (const char* norm : norms) {
            addLayer(prefix + norm, {kWidth});
        }
        for (const char* layer : layers) {
            addLayer(prefix + layer, {kWidth, kWidth});
        }
    }

    std::mt19937 random_;
    std::vector<float> values_;
};

} // namespace warpline::encoders
