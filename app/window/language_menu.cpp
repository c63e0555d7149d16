#include "app/language.h"
#include "app/window/menus.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>

namespace warpline {

void addLanguageCommands(Workbench& bench, QMenu* menu) {
    bench.commands.begin(menu, CommandSet::Needs::Nothing);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& code, const QString& name) {
        const QByteArray id = "language-" + code.toLatin1();
        QAction* action = group->addAction(bench.commands.addToggle(id.constData(), name, "", [](bool) {}));
        action->setChecked(code == chosenLanguage());
        QObject::connect(action, &QAction::triggered, group, [&desk = bench.desk, code] {
            chooseLanguage(code);
            desk.say(Text::tr("The language changes when you next start Warpline."));
        });
    };
    add({}, Text::tr("The system's language"));
    // Each in its own words, so that a person finds theirs from any other. Qt would say "American English".
    for (const QString& code : offeredLanguages()) {
        add(code, code == u"en" ? u"English"_s : QLocale(code).nativeLanguageName());
    }
}

} // namespace warpline
