#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/dialog.h"

#include <QSlider>
#include <QTabBar>

namespace petka {

/// Every change in this dialog takes effect, and is saved, at once.
class PreferencesDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    struct Languages {
        QString current;
        std::function<void(const QString&)> choose;
    };

    PreferencesDialog(const Services& services, const Languages& languages, const GameInfo* game,
                      QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Unit { Percent, None };

    QWidget* buildOwnPanel(const Languages& languages);
    QWidget* buildSharedPanel();
    QWidget* buildControlsPanel();
    /// These two add a field for `setting`, which is stored in `values`: the Profile or a PlayerProfile.
    template <typename Values>
    void addSwitch(QBoxLayout& panel, Text caption, Values& values, const FlagSetting& setting);
    template <typename Values>
    QSlider* addSlider(QBoxLayout& panel, const Text& caption, Values& values, const NumberSetting& setting,
                       int step, Unit unit = Unit::Percent);

    Services services_;
    QTabBar* tabs_ = new QTabBar;
};

} // namespace petka
