#include "games/adventures/view/campaign/preparation.h"

#include "common/game/second_player.h"
#include "common/game/verdict.h"
#include "games/adventures/view/campaign/perk_tile.h"

#include <QButtonGroup>

namespace petka::adventures {
namespace {

/// Returns the setting for an exam's perk, which is counted from 1 and is 0 until one is chosen.
NumberSetting perkSetting(int exam) {
    return {QString("adventures/perk%1").arg(exam + 1), 0, 0, kPerksPerExam};
}

/// Returns the index of an exam's stage. The stage is found by its key, so that stages can be inserted.
int stageOfExam(const GameInfo& game, int exam) {
    constexpr std::array<const char*, kExams> kKeys{"calculus", "recursion", "networks", "thesis-defence"};
    const std::vector<StageInfo>& stages = game.campaign.stages;
    return static_cast<int>(std::ranges::find(stages, QString(kKeys[exam]), &StageInfo::key) -
                            stages.begin());
}

bool hasPassed(const GameInfo& game, const PlayerProfile& player, int exam) {
    return game.marks(player.values()).mark(stageOfExam(game, exam)) != kNoMark;
}

void addExam(const GameForm& form, int exam, QGridLayout& grid, Card& card) {
    const PlayerProfile& player = form.profile();
    const bool passed = hasPassed(form.info(), player, exam);
    auto* group = new QButtonGroup(&card);
    grid.addWidget(
        captioned(makeLabel("note"), [exam] { return PHRASE("Adventures", "Year %1")().arg(exam + 1); }),
        exam, 0);
    for (int choice = 0; choice < kPerksPerExam; ++choice) {
        auto* tile = new PerkTile(form.info().theme, perkOf(exam, choice));
        tile->setObjectName(QString("perk-%1-%2").arg(exam + 1).arg(choice + 1));
        tile->setEnabled(passed);
        tile->setChecked(passed && player.get(perkSetting(exam)) == choice + 1);
        group->addButton(tile);
        QObject::connect(tile, &QAbstractButton::toggled, tile, [player, exam, choice](bool chosen) {
            if (chosen)
                player.set(perkSetting(exam), choice + 1);
        });
        grid.addWidget(tile, exam, choice + 1);
        grid.setColumnStretch(choice + 1, 1);
        if (passed && choice == 0 && player.get(perkSetting(exam)) == 0)
            card.setFocusProxy(tile);
    }
}

} // namespace

Perks perksOf(const GameInfo& game, const PlayerProfile& player) {
    Perks perks;
    for (int exam = 0; exam < kExams; ++exam)
        if (hasPassed(game, player, exam))
            perks.choices[exam] = player.get(perkSetting(exam)) - 1;
    return perks;
}

bool hasPerkToChoose(const GameInfo& game, const PlayerProfile& player) {
    for (int exam = 0; exam < kExams; ++exam)
        if (hasPassed(game, player, exam) && player.get(perkSetting(exam)) == 0)
            return true;
    return false;
}

Card* makePreparationCard(const GameForm& form) {
    auto* card = new Card("preparation", PHRASE("Adventures", "Perks"), Card::kWide);
    card->addText(
        PHRASE("Adventures", "Each passed exam gives one perk of three. You can change it here at any time."),
        "note");
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setHorizontalSpacing(3);
    for (int exam = 0; exam < kExams; ++exam)
        addExam(form, exam, *grid, *card);
    card->addLayout(grid);
    addPartnerChoice(form, *card);
    return card;
}

} // namespace petka::adventures
