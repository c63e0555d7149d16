#pragma once

#include "core/features/vector_cache.h"
#include "core/jobs/job.h"
#include "core/knowledge/tokenisers.h"
#include "models/encoders/text_encoder.h"

namespace warpline {

/// Texts as vectors of unit length. The model is loaded, and downloaded, only for those that are not in the cache.
class TextVectors {
public:
    TextVectors(encoders::TextModel model, DeviceChoice device) : model_(model), device_(device) {}

    /// A row for each. Throws a Failure if the model cannot be had.
    Matrix of(const QStringList& texts, const Job& job);

    DeviceReport device() const { return encoder_ ? encoder_->device() : DeviceReport(); }

private:
    void load(const Job& job);

    encoders::TextModel model_;
    DeviceChoice device_;
    VectorCache cache_;
    Tokeniser tokenise_;
    std::unique_ptr<encoders::TextEncoder> encoder_;
};

} // namespace warpline
