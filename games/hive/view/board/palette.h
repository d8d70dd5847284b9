#pragma once

#include <QColor>

#include <array>

namespace petka::hive {

inline constexpr QColor kCream(0xFF, 0xFB, 0xD0);
inline constexpr QColor kOrange(0xFF, 0x96, 0x00);
inline constexpr QColor kBrown(0x4A, 0x2C, 0x08);
inline constexpr QColor kWarning(0xD6, 0x28, 0x39);

inline constexpr int kWaxLayers = 4;

/// The colours of a comb and its background. Honey and bees look the same in every palette.
struct Palette {
    QRgb backdrop = 0xFFFBD0;
    /// The colours of the comb's shadow, its side, the outline of its walls, and the walls' top.
    std::array<QRgb, kWaxLayers> wax{0xEFE2A6, 0xB9781A, 0xD0922A, 0xF6CB62};
    QRgb rim = 0xDDB45A;   ///< The inner rim of an empty cell.
    QRgb floor = 0xFBF0C8; ///< The darkest part of an empty cell's floor.
    QRgb socket = 0xFBEFB0;
    QRgb socketRim = 0xEBD58A;
};

/// The palettes of the five chapters of levels 101 to 200: winter, the thaw, spring, summer and autumn.
inline constexpr std::array<Palette, 5> kSeasons{
    {{0xE9F3FC, {0xCADCEE, 0x5A7FAE, 0x7699C4, 0xB7D2EE}, 0x93B2D6, 0xE4EEF9, 0xD9E8F7, 0xB5CDE8},
     {0xE2F6F1, {0xC0E2DA, 0x3F857F, 0x58A39A, 0xA2DACD}, 0x7DBDB1, 0xE0F4EE, 0xCDECE4, 0xA3D3C8},
     {0xFFF0F3, {0xF2D3DB, 0xB0607C, 0xCB7C97, 0xF6BCCD}, 0xDD9DB2, 0xFCE8EE, 0xFBDFE7, 0xEFBBCB},
     {0xF1FAD6, {0xD7E7AC, 0x55862A, 0x72A53A, 0xB9DB72}, 0x98C055, 0xEFF7D4, 0xE1F1B8, 0xC1DB88},
     {0xFDEAD3, {0xEBCCA8, 0x7E3F22, 0x9C5630, 0xCE8A5A}, 0xB47346, 0xFAE6D0, 0xF7DAB8, 0xE3B88A}}};

} // namespace petka::hive
