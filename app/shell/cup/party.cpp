#include "app/shell/cup/party.h"

#include "common/game/info/campaign.h"
#include "common/widgets/widgets.h"

namespace petka {

Text nameOfEntrant(Profile& profile, std::span<const cup::Entrant> entrants, int index, bool watched) {
    const auto isVisitor = [&profile](const cup::Entrant& each) {
        return !PlayerProfile(profile, QString::fromStdString(each.player)).exists();
    };
    if (!isVisitor(entrants[index]))
        return [name = PlayerProfile(profile, QString::fromStdString(entrants[index].player)).name()] {
            return fittedName(shownName(name));
        };
    return [watched, number = std::ranges::count_if(entrants.first(index + 1), isVisitor)] {
        return (watched ? PHRASE("Cup", "Computer %1") : PHRASE("Cup", "Visitor %1"))().arg(number);
    };
}

const GameInfo& Party::gameOf(const Stage& event) const {
    return std::ranges::find(games, QString::fromStdString(event.game), &GameInfo::id)->forEvents();
}

Text Party::titleOfHeat(std::size_t heat) const {
    if (cup.isDecider(heat))
        return PHRASE("Cup", "A tie! One more event decides");
    if (cup.isFinal(heat))
        return PHRASE("Cup", "The final: double points");
    return [heat, events = cup.format().events] {
        return PHRASE("Cup", "Event %1 of %2")().arg(heat + 1).arg(events);
    };
}

Text meritText(const Stage& event, int merit) {
    return [measure = event.conditions.measure.value_or(Measure{}), merit] {
        return meritInWords(measure, merit);
    };
}

} // namespace petka
