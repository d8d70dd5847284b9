#include "app/shell/home/player_grid.h"

#include "common/storage/player_profile.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "common/widgets/card.h"

namespace petka {
namespace {

struct PlayerGridWords {
    Q_DECLARE_TR_FUNCTIONS(Restore)
};

int gridColumnsFor(qsizetype players) {
    if (players > 6)
        return 4;
    return static_cast<int>(players > 3 ? (players + 1) / 2 : players);
}

} // namespace

PlayerGrid::PlayerGrid(const Theme& theme, qsizetype count) : theme_(theme), columns_(gridColumnsFor(count)) {
    setVerticalSpacing(2);
    setHorizontalSpacing(4);
}

FaceButton* PlayerGrid::add(const ProfileValues& player) {
    const Text passed = [count = progress::stagesPassed(player)] {
        return PlayerGridWords::tr("%n stage(s) passed", nullptr, count);
    };
    auto* face = new FaceButton(theme_, 0, {});
    face->setMaximumWidth(300);
    face->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    whenTranslated(face, [face, player, passed] {
        face->setPlayer(kFaceSetting.read(player), shownName(settings::kPlayerName.read(player)));
        face->setAccessibleDescription(passed());
    });
    ++last_;
    place(face, 0);
    QLabel* caption = makeParagraph(passed, "note");
    caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    place(caption, 2);
    return face;
}

QLabel* PlayerGrid::addRemark(Text remark) {
    QLabel* label = makeParagraph(std::move(remark), "small");
    place(label, 1);
    return label;
}

void PlayerGrid::place(QWidget* widget, int line) {
    addWidget(widget, last_ / columns_ * 3 + line, last_ % columns_);
    setColumnStretch(last_ % columns_, 1);
}

} // namespace petka
