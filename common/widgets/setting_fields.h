#pragma once

#include "common/paint/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

/// The large fields of a Dialog. Its style sheet gives them their sizes.
namespace petka {

/// A field that Left and Right change. It leaves the other ways of moving, and the wheel, to its page.
template <typename Field>
class SidewaysField : public Field {
protected:
    explicit SidewaysField(const Theme& theme) : theme_(theme) {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setCursor(Qt::PointingHandCursor);
    }

    const Theme& theme() const { return theme_; }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            event->ignore();
        else
            Field::keyPressEvent(event);
    }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    Theme theme_;
};

/// A slider that stops at multiples of `step`. A drag changes its value only when it ends.
class Slider : public SidewaysField<QSlider> {
public:
    Slider(const Theme& theme, int low, int high, int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// A press anywhere on the track takes hold of the knob, and only the release changes the value.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

private:
    QRect handle() const;
};

class DropDown : public SidewaysField<QComboBox> {
public:
    explicit DropDown(const Theme& theme);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A check box that is drawn as a switch after its text. The text wraps, and a click anywhere toggles it.
class Switch : public SidewaysField<QCheckBox> {
public:
    explicit Switch(const Theme& theme);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool hitButton(const QPoint& at) const override { return rect().contains(at); }
    void paintEvent(QPaintEvent* event) override;

private:
    int textWidthIn(int width) const;
};

} // namespace petka
