#include "app/shell/cup/cup_cards.h"

#include "app/shell/cup/cup_screen.h"
#include "app/shell/cup/roster.h"
#include "common/game/screens/aid_cards.h"

namespace petka {

Card* makeWaitingCupCard(const Party& party, std::function<void()> resume, std::function<void()> giveUp) {
    auto* card = new Card("waiting", PHRASE("Cup", "A cup is waiting for you"), Card::kMedium);
    auto* faces = makeLayout<QHBoxLayout>(nullptr, 0);
    faces->addStretch();
    for (const int entrant : party.cup.ranking()) {
        auto* face = new FaceButton(kCupTheme, party.faceOf(entrant), {});
        setSpokenName(face, party.nameOf(entrant));
        face->setEnabled(false);
        faces->addWidget(face);
    }
    faces->addStretch();
    card->addLayout(faces);
    card->addText(party.titleOfHeat(party.cup.heats().size() - (party.cup.heat().over() ? 0 : 1)), "heading");
    card->addButton(Symbol::Play, PHRASE("Round", "Continue"), std::move(resume));
    card->addStayingButton(Symbol::Plus, PHRASE("Cup", "New Cup"), std::move(giveUp));
    return card;
}

Card* makeRosterCard(const Party& party,
                     const std::function<void(const std::vector<cup::Entrant>&)>& change) {
    auto* card = new Card("roster", PHRASE("Players", "Who is playing?"), Card::kWide - 60);
    auto* roster = new Roster(party.profile, party.cup.entrants());
    roster->setMinimumHeight(230);
    card->addWidget(roster);
    card->addText(PHRASE("Cup", "Tick from two to eight faces"), "note");
    QPushButton* done = card->addButton(Symbol::Tick, PHRASE("Players", "Done"),
                                        [roster, change] { change(roster->entrants()); });
    card->addButton(Symbol::Cross, PHRASE("Round", "Cancel"));
    QObject::connect(roster, &Roster::changed, done,
                     [roster, done] { done->setEnabled(roster->isPlayable()); });
    return card;
}

Card* makeVisitorAidsCard(const Theme& theme, const Aids& aids,
                          const std::function<void(const Aids&)>& change) {
    auto* card = new Card("aids", PHRASE("Aids", "Aids"), Card::kMedium);
    auto* presets = new AidPresets(theme);
    presets->display(aids);
    QObject::connect(presets, &AidPresets::chosen, card, [presets, change](const Aids& chosen) {
        presets->display(chosen);
        change(chosen);
    });
    card->addWidget(presets);
    card->addButton(Symbol::Tick, PHRASE("Players", "Done"));
    return card;
}

Card* makeCupRulesCard() {
    auto* card = new Card("help", PHRASE("Cup", "Family Cup"), Card::kMedium + 60);
    card->addPicture(drawCupPoster, 130);
    card->addText(PHRASE(
        "Cup",
        "Everyone plays each event in turn. Every place earns points, and the final earns double. Whoever is last chooses the next event."));
    card->addText(PHRASE(
        "Cup",
        "A green number such as +20% is a handicap. It is added to your result, and comes from how you usually do in that game."));
    card->addButton(Symbol::Tick, PHRASE("Help", "Got It"));
    return card;
}

} // namespace petka
