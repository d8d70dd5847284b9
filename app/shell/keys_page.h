#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/dialog.h"

#include <QComboBox>

namespace petka {

class KeysPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    KeysPage(const Theme& theme, PlayerProfile profile, const GameInfo* first);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    KeyMap keys() const;
    void listControls();
    QPushButton* makeKeyButton(const Control& control, std::size_t slot);
    QString labelOf(const QString& control, std::size_t slot) const;
    void bind(const QString& control, std::size_t slot, const QKeyEvent& press);

    PlayerProfile profile_;
    QComboBox* games_;
    ScrollPane* list_ = new ScrollPane;
    QLabel* message_;
    QPushButton* reset_;
};

} // namespace petka
