#pragma once

#include <QStringList>

namespace warpline {

/// Codes such as "de": English, and each language whose translation is built in.
QStringList offeredLanguages();

/// The one that the person has chosen, or none if the system is to decide.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Translates all later text, for as long as the present application object lives. WARPLINE_LANGUAGE comes first, then
/// the person's choice, then the system's languages.
void speakPreferredLanguage();

} // namespace warpline
