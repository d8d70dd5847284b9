#pragma once

#include "tests/support/rig.h"

/// Looking at whatever a window shows, as a player would.
namespace petka::test {

/// In a language with another script, whether `text` has been left untranslated.
bool looksEnglish(QString text);

/// All the languages but English.
QStringList translations();

/// A line for each text that is English, clipped or under `leastPixels` high, and each control with no name.
/// It cannot see the words inside a playfield's cached art.
QStringList faultsOnScreen(Rig& rig, double leastPixels = 0);

} // namespace petka::test
