#pragma once

#include "core/common/text.h"

#include <QJsonDocument>
#include <QProcess>

namespace warpline {

/// The real warpline program, running with no display.
class Program {
public:
    explicit Program(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.start(QStringLiteral(WARPLINE_PROGRAM), arguments);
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
