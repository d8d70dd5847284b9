#include "games/adventures/model/campaign/perks.h"

namespace petka::adventures {

Abilities Perks::abilities() const {
    Abilities all = kStageAbilities;
    if (has(Perk::Trainers))
        all.unitsPerSecond = all.unitsPerSecond * 115 / 100;
    if (has(Perk::ThickCoat))
        all.woundPercent = 80;
    if (has(Perk::Thermos))
        all.coffeeHealth *= 2;
    if (has(Perk::QuickHand))
        all.fireRatePercent = all.fireRatePercent * 120 / 100;
    if (has(Perk::SecondWind))
        all.dodgeIntervalSteps = stepsInMs(650);
    if (has(Perk::StrongArgument))
        all.powerPercent = 130;
    all.bounces = has(Perk::Ricochet) ? 2 : 0;
    all.safeFromMachines = has(Perk::SafetyCourse);
    all.dodgeWipesShots = has(Perk::Eraser);
    all.pierces = has(Perk::Piercing) ? 1 : 0;
    return all;
}

Perks Perks::of(const Setup& setup) {
    Perks perks;
    for (int exam = 0; exam < kExams; ++exam)
        perks.choices[exam] = setup.option(optionName(exam), kNone, kNone, kPerksPerExam - 1);
    return perks;
}

void Perks::fields(Fields saved) {
    saved.array(choices, [](int& choice, Fields each) { each.number(choice, kNone, kPerksPerExam - 1); });
}

} // namespace petka::adventures
