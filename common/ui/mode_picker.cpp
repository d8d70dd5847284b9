#include "common/ui/mode_picker.h"

#include "common/ui/settings.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace petka {
namespace {

QButtonGroup* addRadioButtons(Card& card, const std::vector<ModeInfo>& modes, const QString& chosen) {
    auto* group = new QButtonGroup(&card);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    card.addLayout(grid);
    int row = 0;
    for (const ModeInfo& mode : modes) {
        auto* radio = captioned(new QRadioButton, mode.title);
        radio->setObjectName(mode.id);
        whenTranslated(radio, [radio, &mode] { radio->setAccessibleDescription(mode.detail()); });
        group->addButton(radio);
        if (row == 0 || mode.id == chosen)
            radio->setChecked(true);
        QLabel* detail = makeParagraph(mode.detail, "note");
        detail->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(radio, row, 0);
        grid->addWidget(detail, row++, 1);
    }
    card.setFocusProxy(group->checkedButton());
    return group;
}

} // namespace

QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start) {
    const GameInfo& game = form.info();
    const QButtonGroup* group = addRadioButtons(card, game.modes, game.lastMode(form.profile()).id);
    return card.addButton([] { return GameForm::tr("Start Game"); },
                          [&form, &game, group, start = std::move(start)] {
                              const QString mode = group->checkedButton()->objectName();
                              form.profile().set(settings::lastMode(game.id), mode);
                              start(Launch{mode}.again());
                              if (game.moreHelp.modes.contains(mode) &&
                                  !form.profile().get(settings::moreHelpSeen(game.id)))
                                  form.showHelp(HelpPage::More);
                          });
}

} // namespace petka
