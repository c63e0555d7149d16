#pragma once

#include "core/common/text.h"

#include <QJsonDocument>
#include <QProcess>

namespace warpline {

/// A program of this build, running with no display.
class Program {
public:
    explicit Program(const QStringList& arguments, const QString& name = u"warpline"_s) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& variable : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s}) {
            environment.remove(variable);
        }
        process.setProcessEnvironment(environment);
        process.start(QStringLiteral(WARPLINE_PROGRAMS "/") + name, arguments);
    }

    struct Outcome {
        int status;
        QString output;
        QString errors;

        QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
    };

    Outcome finish() {
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
    }

    QProcess process;
};

inline Program::Outcome runProgram(const QStringList& arguments) {
    return Program(arguments).finish();
}

} // namespace warpline
