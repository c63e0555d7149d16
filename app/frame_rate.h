#pragma once

#include "core/common/text.h"

#include <optional>

namespace warpline {

/// As a person writes one: "29.97", "29,97" or "30000/1001". Nothing if that is no frame rate.
inline std::optional<double> frameRateIn(QString text) {
    const QStringList parts = text.replace(u',', u'.').split(u'/');
    const double rate = parts.front().toDouble() / parts.value(1, u"1"_s).toDouble();
    return parts.size() <= 2 && rate >= 1e-4 && rate <= 1e6 ? std::optional(rate) : std::nullopt;
}

} // namespace warpline
