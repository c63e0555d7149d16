#include "app/language.h"

#include "app/window/settings.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace warpline {
namespace {

constexpr QStringView kCatalogues = u":/translations";

QString preferredLanguage() {
    QStringList wishes{qEnvironmentVariable("WARPLINE_LANGUAGE"), chosenLanguage()};
    wishes << QLocale::system().uiLanguages();
    const QStringList offered = offeredLanguages();
    for (const QString& wish : std::as_const(wishes)) {
        for (const QString& code : offered) {
            // The country does not matter, but Traditional Chinese is not Simplified.
            if (QLocale(wish).language() == QLocale(code).language() &&
                QLocale(wish).script() == QLocale(code).script()) {
                return code;
            }
        }
    }
    return offered.front();
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QStringList offeredLanguages() {
    QStringList codes{u"en"_s};
    for (const QFileInfo& catalogue : QDir(kCatalogues.toString()).entryInfoList()) {
        codes << catalogue.baseName();
    }
    return codes;
}

QString chosenLanguage() {
    return settings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    settings().setValue("language", code);
}

void speakPreferredLanguage() {
    // Qt has just adopted the system's locale, in which C libraries would read and write "0,5".
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no work has started yet
    const QString code = preferredLanguage();
    installCatalogue(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(code, kCatalogues.toString());
}

} // namespace warpline
