#pragma once

#include <QSet>
#include <QString>

#include <functional>

namespace warpline {

/// Without the control characters, which XML cannot hold.
QString onOneLine(QString text);

/// Short, and with nothing that a file system could take for more than a name.
QString asFileName(const QString& text);

/// The first of "name", "name 2", "name 3" and so on that is not taken.
QString unusedName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

/// The same among `used`, to which it is then added.
QString claimName(const QString& wanted, QSet<QString>& used);

} // namespace warpline
