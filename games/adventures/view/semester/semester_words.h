#pragma once

#include "common/text/text.h"
#include "games/adventures/model/semester/hall.h"

namespace petka::adventures {

Text nameOf(Reward reward);
/// Returns what the campus cat says of a hall, or null if it has nothing to say.
Text remarkOn(const Hall& hall, Reward reward);
/// Returns the rule that a term adds. `term` runs from 1 to kTerms.
Text ruleOf(int term);

struct OfferWords {
    QString name;
    QString use;
};

OfferWords wordsOf(const Offer& offer);
/// Returns a text such as "Month 2, room 4".
QString placeOf(const RoomOrder& order);
QString termName(int term);

} // namespace petka::adventures
