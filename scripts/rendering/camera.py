"""A pinhole camera that looks at the middle of the tray. x runs right, y down the tray, z up."""

from dataclasses import dataclass

import numpy as np
from boggle_scorer.vision.arrays import Array, Homography, Points, corner_points

from .chance import rotation


@dataclass(frozen=True)
class Camera:
    position: Array
    axes: Array
    """Rows: the picture's right, the picture's down, and the line of sight."""
    focal: float
    pixels: int

    @classmethod
    def framing(
        cls, reach: float, pixels: int, *, tilt: float, bearing: float, roll: float, distance: float
    ) -> "Camera":
        """A camera whose square picture just holds the square from -reach to reach."""
        sin, cos = np.sin(np.radians(tilt)), np.cos(np.radians(tilt))
        axes = np.array([[1, 0, 0], [0, cos, -sin], [0, -sin, -cos]])
        axes[:, :2] = axes[:, :2] @ rotation(bearing)
        axes[:2] = rotation(roll) @ axes[:2]
        position = -distance * axes[2]
        seen = (np.pad(corner_points(-reach, reach), ((0, 0), (0, 1))) - position) @ axes.T
        focal = pixels / 2 / float(np.abs(seen[:, :2] / seen[:, 2:]).max())
        return cls(position, axes, focal, pixels)

    def see(self, points: Array) -> Points:
        seen = (points - self.position) @ self.axes.T
        pixels: Points = self.focal * seen[:, :2] / seen[:, 2:] + (self.pixels - 1) / 2
        return pixels

    def plane(self, z: float) -> Homography:
        """From (x, y) on the level at height z to pixels."""
        middle = (self.pixels - 1) / 2
        lens = np.array([[self.focal, 0, middle], [0, self.focal, middle], [0, 0, 1]])
        level = np.column_stack([(1, 0, 0), (0, 1, 0), np.array([0, 0, z]) - self.position])
        homography: Homography = lens @ self.axes @ level
        return homography

    def rays(self) -> Array:
        """A unit direction through each pixel: (3, pixels, pixels) float32."""
        along = (np.arange(self.pixels, dtype=np.float32) - (self.pixels - 1) / 2) / self.focal
        right, down, ahead = self.axes.astype(np.float32)[:, :, None, None]
        rays = right * along + down * along[:, None] + ahead
        unit: Array = rays / np.sqrt((rays * rays).sum(axis=0))
        return unit
