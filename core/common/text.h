#pragma once

#include <QCoreApplication>
#include <QString>

namespace warpline {

/// The translation context for words that reach a person from outside a QObject.
class Text {
    Q_DECLARE_TR_FUNCTIONS(warpline::Text)
};

/// Qt 6.4 has the `_s` suffix only in this namespace.
using namespace Qt::StringLiterals;

inline QString countOfVideos(qsizetype count) {
    return count == 1 ? Text::tr("1 video") : Text::tr("%n videos", nullptr, static_cast<int>(count));
}

inline QString countOfExamples(qsizetype count) {
    return count == 1 ? Text::tr("1 example") : Text::tr("%n examples", nullptr, static_cast<int>(count));
}

/// Rounded towards the middle, so that 0% and 100% are only ever said of none and all.
inline QString percentText(std::int64_t part, std::int64_t whole) {
    const std::int64_t percent = whole > 0 ? (200 * part + whole) / (2 * whole) : 0;
    return u"%1%"_s.arg(part == 0 || part == whole ? percent : qBound(std::int64_t{1}, percent, std::int64_t{99}));
}

} // namespace warpline
