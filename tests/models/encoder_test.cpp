#include "models/encoders/image_encoder.h"
#include "models/trellis/scan/accelerator.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <numeric>
#include <random>

namespace warpline::encoders {
namespace {

/// A small model with DINOv2's layout and random weights.
class Encoder : public testing::Test {
protected:
    static constexpr int kFeatures = 128;

    void SetUp() override {
        add("embeddings.cls_token", {1, 1, kFeatures});
        add("embeddings.position_embeddings", {1, 17, kFeatures});
        addLayer("embeddings.patch_embeddings.projection", {kFeatures, 3, kPatchSide, kPatchSide});
        addLayer("layernorm", {kFeatures});
        for (const std::string block : {"encoder.layer.0.", "encoder.layer.1."}) {
            for (const char* layer : {"attention.attention.query", "attention.attention.key",
                                      "attention.attention.value", "attention.output.dense", "mlp.fc1", "mlp.fc2"}) {
                addLayer(block + layer, {kFeatures, kFeatures});
            }
            addLayer(block + "norm1", {kFeatures});
            addLayer(block + "norm2", {kFeatures});
            add(block + "layer_scale1.lambda1", {kFeatures});
            add(block + "layer_scale2.lambda1", {kFeatures});
        }
        save();
        pictures.bytes.resize(std::size_t{5} * 3 * pictures.width * pictures.height);
        std::ranges::generate(pictures.bytes, [this] { return static_cast<std::uint8_t>(random_()); });
    }

    void TearDown() override { std::filesystem::remove(file); }

    void save() const {
        const std::string text = header.dump();
        const std::uint64_t size = text.size();
        std::ofstream out(file, std::ios::binary);
        out.write(reinterpret_cast<const char*>(&size), sizeof size) << text;
        out.write(reinterpret_cast<const char*>(values_.data()), std::ssize(values_) * std::streamsize{sizeof(float)});
    }

    Matrix onOneCore() const {
        return loadImageEncoder(ImageModel::Dinov2, file, DeviceChoice::Cpu, Precision::Float)->encode(pictures, 1);
    }
    static auto near(const Matrix& expected, float tolerance) {
        return testing::Pointwise(testing::FloatNear(tolerance),
                                  std::vector(expected.values().begin(), expected.values().end()));
    }

    std::filesystem::path file =
        testing::TempDir() + "warpline-" + std::to_string(std::random_device()()) + ".safetensors";
    nlohmann::json header;
    Pictures pictures{5 * kPatchSide, 3 * kPatchSide, {}};

private:
    void add(const std::string& name, const std::vector<int>& shape) {
        const std::size_t begin = values_.size() * sizeof(float);
        std::normal_distribution normal(shape.size() == 1 ? 0.5F : 0.0F, 0.1F);
        std::generate_n(std::back_inserter(values_), std::reduce(shape.begin(), shape.end(), 1, std::multiplies()),
                        [&] { return normal(random_); });
        header[name] = {{"dtype", "F32"}, {"shape", shape}, {"data_offsets", {begin, values_.size() * sizeof(float)}}};
    }

    void addLayer(const std::string& name, const std::vector<int>& shape) {
        add(name + ".weight", shape);
        add(name + ".bias", {kFeatures});
    }

    std::mt19937 random_;
    std::vector<float> values_;
};

TEST_F(Encoder, GivesTheSameOnAnyNumberOfCoresAndNearlySoInBFloat16) {
    const Matrix expected = onOneCore();
    ASSERT_EQ(expected.rows(), 5);
    EXPECT_NE(expected(0, 0), expected(1, 0));
    EXPECT_THAT(
        loadImageEncoder(ImageModel::Dinov2, file, DeviceChoice::Cpu, Precision::Float)->encode(pictures, 3).values(),
        near(expected, 1e-5F));
    EXPECT_THAT(loadImageEncoder(ImageModel::Dinov2, file, DeviceChoice::Cpu, Precision::BFloat16)
                    ->encode(pictures, 1)
                    .values(),
                near(expected, 0.02F));
}

TEST_F(Encoder, GivesTheSameOnCuda) {
    try {
        trellis::scan::openCuda();
    } catch (const NoDevice& reason) {
        GTEST_SKIP() << reason.what();
    }
    const auto encoder = loadImageEncoder(ImageModel::Dinov2, file, DeviceChoice::Cuda);
    EXPECT_THAT(encoder->encode(pictures, 1).values(), near(onOneCore(), 1e-3F));
    EXPECT_EQ(encoder->device().fault, std::nullopt);
    EXPECT_TRUE(encoder->device().card);
}

TEST_F(Encoder, RefusesADamagedFileOrAnotherModel) {
    const auto expectRefusal = [this](const char* cause) {
        EXPECT_THAT([this] { loadImageEncoder(ImageModel::Dinov2, file, DeviceChoice::Cpu); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause)));
    };
    for (const std::uintmax_t size : {std::filesystem::file_size(file) - 1, std::uintmax_t{100}, std::uintmax_t{0}}) {
        std::filesystem::resize_file(file, size);
        expectRefusal("not a whole safetensors file");
    }
    header.erase("layernorm.bias");
    save();
    expectRefusal("layernorm.bias");
    header["layernorm.weight"]["shape"] = {1'000'000'000'000};
    save();
    expectRefusal("not a whole safetensors file");
}

} // namespace
} // namespace warpline::encoders
