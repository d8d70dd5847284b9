#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <QButtonGroup>
#include <QPushButton>

/// The editor's buttons that are pictures.
namespace petka::hive {

/// A button for each of the seven bees.
class BeePalette : public QWidget {
public:
    explicit BeePalette(const std::function<void(Bee)>& add);

    /// By its digit, from 0.
    void press(int place);

private:
    QList<QPushButton*> buttons_;
};

/// A column with a brush for each kind of cell, and the mirror.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    BrushBar();

    CellKind brush() const { return static_cast<CellKind>(brushes_.checkedId()); }
    bool mirrors() const { return mirror_->isChecked(); }
    void chooseNextBrush();
    void toggleMirror() { mirror_->toggle(); }

signals:
    void changed();

private:
    QButtonGroup brushes_;
    QPushButton* mirror_;
};

} // namespace petka::hive
