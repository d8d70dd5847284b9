#include "common/game/help_card.h"

namespace petka {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QLayout* keyRow(const KeyMap& keys, const QString& id) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(captioned(makeLabel("note"), keys.control(id).name), 1);
    for (const Key key : keys.keysOf(id)) {
        QLabel* cap = captioned(makeLabel("key"), [key] { return keyLabel(key); });
        cap->setAlignment(Qt::AlignCenter);
        cap->setMinimumWidth(26);
        row->addWidget(cap);
    }
    return row;
}

} // namespace

Card* makeHelpCard(const GameInfo& game, const KeyMap& keys, HelpPage page,
                   std::function<void(HelpPage)> turnTo, std::function<void()> play) {
    const bool basics = page == HelpPage::Basics;
    auto* card = new Card("help", basics ? PHRASE("Help", "How to Play") : game.moreHelp.title, Card::kWide);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    for (const HelpTopic& topic : basics ? game.help : game.moreHelp.topics) {
        auto* column = new QVBoxLayout;
        column->setSpacing(3);
        column->addWidget(new PictureView(topic.picture, 126));
        column->addWidget(makeParagraph(topic.heading, "heading"));
        column->addWidget(makeParagraph(topic.body, "small"));
        column->addSpacing(4);
        for (const QString& id : topic.controls)
            column->addLayout(keyRow(keys, id));
        column->addStretch();
        columns->addLayout(column, 1);
    }
    card->addLayout(columns);
    if (play)
        card->addButton(PHRASE("Stages", "Play"), std::move(play));
    card->addButton(PHRASE("Help", "Got It"));
    if (!game.moreHelp.topics.empty())
        card->addStayingButton(
            [&game, basics] {
                return basics ? game.moreHelp.title() + "  ›" : "‹  " + Help::tr("The Basics");
            },
            [basics, turnTo = std::move(turnTo)] { turnTo(basics ? HelpPage::More : HelpPage::Basics); });
    return card;
}

} // namespace petka
