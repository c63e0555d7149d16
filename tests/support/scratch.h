#pragma once

#include "core/common/failure.h"
#include "models/common/index.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

// GoogleTest finds its printers by this name.
// NOLINTBEGIN(readability-identifier-naming)
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace warpline {

template <class Axis>
void PrintTo(Index<Axis> index, std::ostream* out) {
    *out << index.value();
}

inline void PrintTo(FrameRange range, std::ostream* out) {
    *out << '[' << range.start.value() << ", " << range.end.value() << ')';
}
// NOLINTEND(readability-identifier-naming)

/// Matches a QString that contains all of these.
template <class... Parts>
auto mentions(const Parts&... parts) {
    return testing::ResultOf([](const QString& text) { return text.toStdString(); },
                             testing::AllOf(testing::HasSubstr(parts)...));
}

/// Matches a function that throws a Failure whose message contains all of these.
template <class... Parts>
auto failsWith(const Parts&... parts) {
    return testing::ThrowsMessage<Failure>(testing::AllOf(testing::HasSubstr(parts)...));
}

/// A test with an empty folder of its own, which also holds the cache and the settings.
class Scratch : public testing::Test {
protected:
    Scratch();

    QString path(const QString& name = {}) const { return folder_.filePath(u"work/"_s + name); }
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

/// A folder of the real data sets, which are not part of the project. Empty if it is absent.
QString sharedData(const QString& name);

} // namespace warpline
