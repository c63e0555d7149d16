#include "models/checkpoint.h"
#include "models/encoders/text_encoder.h"
#include "models/no_cuda.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace warpline::encoders {
namespace {

class Encoder : public testing::TestWithParam<std::string> {
protected:
    static constexpr int kInputs = 5;

    void SetUp() override {
        if (GetParam() == "Dinov2") {
            checkpoint_.addDinov2();
        } else if (GetParam() == "Bert") {
            checkpoint_.addBert();
        } else {
            checkpoint_.addSiglip();
        }
        checkpoint_.save();
    }

    /// Always of the same inputs.
    Matrix encode(DeviceChoice choice, Precision precision, int threads) {
        std::mt19937 random;
        const auto use = [&](const auto& encoder, const auto& inputs) {
            Matrix rows = encoder->encode(inputs, threads);
            device = encoder->device();
            return rows;
        };
        if (GetParam() == "Bert" || GetParam() == "SiglipText") {
            Texts texts{7};
            std::generate_n(std::back_inserter(texts.tokens), kInputs * texts.length,
                            [&] { return random() % Checkpoint::kTokens; });
            const TextModel model = GetParam() == "Bert" ? TextModel::MiniLm : TextModel::Siglip;
            return use(loadTextEncoder(model, checkpoint_.file, choice, precision), texts);
        }
        const ImageModel model = GetParam() == "Dinov2" ? ImageModel::Dinov2 : ImageModel::Siglip;
        Pictures pictures =
            model == ImageModel::Dinov2 ? Pictures{5 * kPatchSide, 3 * kPatchSide} : Pictures{kSiglipSide, kSiglipSide};
        std::generate_n(std::back_inserter(pictures.bytes), kInputs * 3 * pictures.width * pictures.height,
                        [&] { return static_cast<std::uint8_t>(random()); });
        return use(loadImageEncoder(model, checkpoint_.file, choice, precision), pictures);
    }

    static auto near(const Matrix& expected, float tolerance) {
        return testing::Pointwise(testing::FloatNear(tolerance),
                                  std::vector(expected.values().begin(), expected.values().end()));
    }

    DeviceReport device;

private:
    Checkpoint checkpoint_;
};

INSTANTIATE_TEST_SUITE_P(Each, Encoder, testing::Values("Dinov2", "SiglipVision", "SiglipText", "Bert"),
                         [](const auto& each) { return each.param; });

TEST_P(Encoder, GivesTheSameOnAnyNumberOfCoresAndNearlySoInBFloat16) {
    const Matrix expected = encode(DeviceChoice::Cpu, Precision::Float, 1);
    ASSERT_EQ(expected.rows(), kInputs);
    EXPECT_NE(expected(0, 0), expected(1, 0));
    EXPECT_THAT(encode(DeviceChoice::Cpu, Precision::Float, 3).values(), near(expected, 1e-5F));
    EXPECT_THAT(encode(DeviceChoice::Cpu, Precision::BFloat16, 1).values(), near(expected, 0.02F));
}

TEST_P(Encoder, GivesTheSameOnCuda) {
    if (const auto reason = whyNoCuda()) {
        GTEST_SKIP() << *reason;
    }
    const Matrix expected = encode(DeviceChoice::Cpu, Precision::Float, 1);
    EXPECT_THAT(encode(DeviceChoice::Cuda, Precision::Fastest, 1).values(), near(expected, 1e-3F));
    EXPECT_EQ(device.fault, std::nullopt);
    EXPECT_TRUE(device.card);
}

TEST(Weights, OfADamagedFileOrAnotherModelAreRefused) {
    Checkpoint checkpoint;
    checkpoint.addDinov2();
    checkpoint.save();
    const auto expectRefusal = [&](const char* cause) {
        EXPECT_THAT([&] { loadImageEncoder(ImageModel::Dinov2, checkpoint.file, DeviceChoice::Cpu); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause)));
    };
    for (const std::uintmax_t size :
         {std::filesystem::file_size(checkpoint.file) - 1, std::uintmax_t{100}, std::uintmax_t{0}}) {
        std::filesystem::resize_file(checkpoint.file, size);
        expectRefusal("not a whole safetensors file");
    }
    checkpoint.header.erase("layernorm.bias");
    checkpoint.save();
    expectRefusal("layernorm.bias");
    checkpoint.header["layernorm.weight"]["shape"] = {1'000'000'000'000};
    checkpoint.save();
    expectRefusal("not a whole safetensors file");
}

} // namespace
} // namespace warpline::encoders
