#pragma once

#include "common/round/rules.h"

#include <QDate>

/// The daily challenge's stage, which the date makes from the recipes in resources/daily. See docs/daily.md.
namespace petka::challenge {

/// Returns the id of the game whose turn it is on this day.
QString gameOn(QDate day);
/// Returns the name of the day's recipe, such as "eat-2-gold".
QString recipeOn(QDate day);
/// Makes the day's stage. `rules` are those of `gameOn(day)`.
Stage stageOn(QDate day, const Rules& rules);
/// Returns the day whose challenge has this key, or a null date for the key of any other stage.
QDate dayOf(const QString& stageKey);
QDate dayOf(const Setup& setup);

} // namespace petka::challenge
