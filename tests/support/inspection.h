#pragma once

#include "tests/support/rig.h"

/// Checks of the texts and controls that a window shows.
namespace petka::test {

/// Whether `text` looks untranslated. Use it only while the language is Macedonian or Russian.
bool looksEnglish(QString text);

/// The codes of all the languages but English.
QStringList translations();

/// Lists each text that is English, clipped or under `leastPixels` high, and each control with no accessible
/// name. It cannot see the text inside a playfield's cached art.
QStringList faultsOnScreen(Rig& rig, double leastPixels = 0);
/// Saves a picture of `window` as NAME.png in the folder that PETKA_SCREENSHOTS names, if that is set.
void keepScreenshot(QWidget& window, const QString& name);

} // namespace petka::test
