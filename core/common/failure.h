#pragma once

#include "core/common/text.h"

#include <stdexcept>

namespace warpline {

/// Something that a person can understand and put right. The message names the file and the cause.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
    Failure(const QString& file, const QString& cause) : Failure(u"%1: %2"_s.arg(file, cause)) {}
    Failure(const QString& file, qint64 line, const QString& cause)
        : Failure(Text::tr("%1, line %2").arg(file, QString::number(line)), cause) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// The words for any exception.
inline QString messageOf(const std::exception& error) {
    const bool isOutOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    return isOutOfMemory ? Text::tr("There is not enough memory.") : QString::fromUtf8(error.what());
}

} // namespace warpline
