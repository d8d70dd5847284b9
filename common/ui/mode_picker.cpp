#include "common/ui/mode_picker.h"

#include "common/ui/settings.h"

#include <QRadioButton>

namespace petka {

ModePicker::ModePicker(GameForm& form) : form_(form) {
    const GameInfo& game = form.info();
    const QString last = game.lastMode(form.profile()).id;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const ModeInfo& mode : game.modes) {
        auto* radio = captioned(new QRadioButton, mode.title);
        radio->setObjectName(mode.id);
        whenTranslated(radio, [radio, &mode] { radio->setAccessibleDescription(mode.detail()); });
        group_.addButton(radio);
        if (mode.id == last) {
            radio->setChecked(true);
            setFocusProxy(radio);
        }
        QLabel* detail = makeParagraph(mode.detail, "note");
        detail->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(radio, row, 0);
        grid->addWidget(detail, row++, 1);
    }
}

Launch ModePicker::launch() const {
    const QString mode = group_.checkedButton()->objectName();
    form_.profile().set(settings::lastMode(form_.info().id), mode);
    return Launch{mode}.again();
}

} // namespace petka
