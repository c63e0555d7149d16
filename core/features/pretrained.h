#pragma once

#include "core/features/download.h"

#include <QFileInfo>

/// The pretrained models that recognition uses.
namespace warpline {

struct Pretrained {
    HubFile weights;
    HubFile tokens;
};

/// Pictures and sentences in one space.
const Pretrained& imageTextModel();
inline constexpr std::int64_t kImageTextWidth = 768;

/// The meanings of words.
const Pretrained& wordModel();
inline constexpr std::int64_t kMeaningWidth = 384;

/// Gives `load` the path of a checked copy. Throws a Failure that says which model is missing and why.
auto loadPretrained(const HubFile& file, const Job& job, const auto& load) try {
    return load(QFileInfo(obtain(file, job)).filesystemFilePath());
} catch (const std::runtime_error& error) {
    throw Failure(Text::tr("The model %1 could not be had: %2").arg(file.repository, messageOf(error)));
}

} // namespace warpline
