#include "app/language.h"
#include "support/program.h"
#include "support/window_test.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace warpline {
namespace {

class Languages : public WindowTest {
protected:
    /// What the program prints on a system with these preferred languages.
    static QString outputOn(const char* system, const QStringList& arguments) {
        qunsetenv("WARPLINE_LANGUAGE");
        qputenv("LANGUAGE", system);
        const auto restore = qScopeGuard([] {
            qputenv("WARPLINE_LANGUAGE", "en");
            qunsetenv("LANGUAGE");
        });
        return runProgram(arguments).output;
    }
};

TEST_F(Languages, TheSystemsFirstOfferedOneIsTheDefault) {
    const QStringList help{u"--help"_s};
    EXPECT_THAT(outputOn("de_AT", help), mentions("Aufruf:", "Befehle:"));
    EXPECT_THAT(outputOn("fr:zh_CN:de", help), mentions("命令:"));
    EXPECT_THAT(outputOn("en_GB:de", help), mentions("Commands:"));
    EXPECT_THAT(outputOn("zh_TW", help), mentions("Commands:"));
}

TEST_F(Languages, TheWindowsChoiceHoldsForCommandsUnlessTheVariableIsSet) {
    const QStringList help{u"--help"_s};
    ui->command(u"Deutsch"_s);
    WindowDriver::until([] { return chosenLanguage() == u"de"; });
    EXPECT_THAT(outputOn("zh_CN", help), mentions("Befehle:"));
    EXPECT_THAT(runProgram(help).output, mentions("Commands:"));

    ui->command(u"The system's language"_s);
    WindowDriver::until([] { return chosenLanguage().isEmpty(); });
    EXPECT_THAT(outputOn("zh_CN", help), mentions("命令:"));
}

TEST_F(Languages, CountsTakeTheRightForm) {
    const QStringList importing{u"import"_s, projectPath(), path(), u"--fps"_s, u"10"_s};
    writeFeatures(u"a"_s, "a20b10");
    EXPECT_THAT(outputOn("de", importing), mentions("1 Video und 1 Transkript "));
    writeFeatures(u"b"_s, "a10b20");
    writeFeatures(u"c"_s, "a15b20");
    EXPECT_THAT(outputOn("de", importing), mentions("2 Videos und 2 Transkripte "));
}

TEST_F(Languages, JsonAndExportsAreTheSameInAll) {
    makeAlignedProject();
    const auto results = [this](const char* language) {
        QString all;
        for (const QString& command : {u"status"_s, u"queue"_s}) {
            all += outputOn(language, {command, projectPath(), u"--json"_s});
        }
        const QString folder = u"out-"_s + QLatin1StringView(language);
        outputOn(language, {u"export"_s, projectPath(), path(folder), u"--format"_s, u"vtt"_s});
        return all + QString::fromUtf8(read(folder + u"/v0.vtt"_s));
    };
    const QString english = results("en");
    EXPECT_THAT(english, mentions("\"aligned\"", "\"doubt\"", "WEBVTT"));
    EXPECT_EQ(results("de"), english);
    EXPECT_EQ(results("zh_CN"), english);
}

TEST_F(Languages, ChineseHeadingsStandOverTheirColumns) {
    makeAlignedProject();
    QString table = outputOn("zh_CN", {u"status"_s, projectPath()});
    table.replace(u"状态"_s, u"|"_s).replace(u"已对齐"_s, u"|"_s).replace(QRegularExpression(u"\\p{Han}"_s), u"##"_s);
    const QStringList lines = table.split(u'\n');
    EXPECT_GT(lines.value(0).indexOf(u'|'), 0);
    EXPECT_EQ(lines.value(0).indexOf(u'|'), lines.value(1).indexOf(u'|'));
}

} // namespace
} // namespace warpline
