#include "core/knowledge/text_vectors.h"

#include "core/features/pretrained.h"
#include "models/common/parallel.h"

namespace warpline {

void TextVectors::load(const Job& job) {
    if (encoder_) {
        return;
    }
    const bool isMiniLm = model_ == encoders::TextModel::MiniLm;
    const Pretrained& files = isMiniLm ? wordModel() : imageTextModel();
    tokenise_ = loadPretrained(files.tokens, job, [&](const std::filesystem::path& path) {
        return (isMiniLm ? wordPieces : sentencePieces)(QFileInfo(path).filePath());
    });
    encoder_ = loadPretrained(files.weights, job, [&](const std::filesystem::path& path) {
        return encoders::loadTextEncoder(model_, path, device_);
    });
}

Matrix TextVectors::of(const QStringList& texts, const Job& job) {
    constexpr std::int64_t kTokensForEachThread = 512;
    const bool isMiniLm = model_ == encoders::TextModel::MiniLm;
    const QString method = isMiniLm ? u"meaning-1 "_s : u"caption-1 "_s;
    Matrix vectors(texts.size(), isMiniLm ? kMeaningWidth : kImageTextWidth);

    // Texts of one length go through together, so none needs a mask.
    struct Batch {
        encoders::Texts texts;
        std::vector<std::int64_t> rows;
    };
    std::map<std::int64_t, std::vector<Batch>> byLength;
    const auto threads = static_cast<int>(usableCores());
    double wanted = 0;
    for (std::int64_t row = 0; row < vectors.rows(); ++row) {
        if (cache_.load(method + texts[row], vectors.row(row))) {
            continue;
        }
        load(job);
        const std::vector<std::int64_t> tokens = tokenise_(texts[row]);
        std::vector<Batch>& batches = byLength[std::ssize(tokens)];
        if (batches.empty() || std::ssize(batches.back().texts.tokens) >= kTokensForEachThread * threads) {
            batches.push_back({{std::ssize(tokens)}});
        }
        std::ranges::copy(tokens, std::back_inserter(batches.back().texts.tokens));
        batches.back().rows.push_back(row);
        ++wanted;
    }
    double done = 0;
    for (const auto& [length, batches] : byLength) {
        for (const Batch& batch : batches) {
            job.progress(Text::tr("Reading words"), done / wanted);
            const Matrix encoded = withUnitRows(encoder_->encode(batch.texts, threads));
            for (std::int64_t index = 0; const std::int64_t row : batch.rows) {
                std::ranges::copy(encoded.row(index++), vectors.row(row).begin());
                cache_.save(method + texts[row], vectors.row(row));
                ++done;
            }
        }
    }
    return vectors;
}

} // namespace warpline
