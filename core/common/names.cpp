#include "core/common/names.h"

#include "core/common/text.h"

#include <QRegularExpression>

namespace warpline {

QString onOneLine(QString text) {
    static const QRegularExpression controls(uR"([\p{Cc}\x{FFFE}\x{FFFF}])"_s);
    return text.replace(controls, u" "_s).simplified();
}

QString asFileName(const QString& text) {
    static const QRegularExpression unsafe(uR"([^\p{L}\p{M}\p{N}_-])"_s);
    return text.left(40).replace(unsafe, u"_"_s);
}

QString unusedName(const QString& wanted, const std::function<bool(const QString&)>& isTaken) {
    QString name = wanted;
    for (int copy = 2; isTaken(name); ++copy) {
        name = u"%1 %2"_s.arg(wanted, QString::number(copy));
    }
    return name;
}

QString claimName(const QString& wanted, QSet<QString>& used) {
    return *used.insert(unusedName(wanted, [&](const QString& name) { return used.contains(name); }));
}

} // namespace warpline
