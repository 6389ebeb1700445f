import cv2
import numpy as np
import pytest
from boggle_scorer.vision.arrays import corner_points, grid_points, project
from boggle_scorer.vision.tray.lattice import fit_lattice
from rendering.chance import rotation


@pytest.mark.parametrize("seed", range(60))
def test_a_lattice_is_found_despite_perspective_holes_and_strays(seed):
    rng = np.random.default_rng(seed)
    size = 4 + seed % 3
    corners = (corner_points(-100, 100) + rng.uniform(-15, 15, (4, 2))) @ rotation(seed * 37)
    grid = cv2.getPerspectiveTransform(
        corner_points(0, size - 1).astype(np.float32), (corners * (1, 0.7)).astype(np.float32)
    )
    dice = project(grid, grid_points(size) + rng.normal(0, 0.04, (size * size, 2)))
    dice = rng.permutation(dice)[2:]
    strays = project(grid, np.array([[-1, 1], [1.5, size - 0.5], [size + 2, 0]]))

    lattice = fit_lattice(np.vstack([strays, dice]), np.eye(3))

    assert lattice.shape == (size, size)
    assert sorted(map(tuple, lattice.points)) == sorted(map(tuple, dice))
    origin, across, down = project(
        lattice.grid, size / 2 - 0.5 + np.array([[0, 0], [1, 0], [0, 1]])
    )
    assert np.linalg.det([across - origin, down - origin]) > 0, "mirrored"
    assert (down - origin)[1] >= abs((across - origin)[1]) - 3


def test_a_row_of_dice_is_no_lattice():
    assert fit_lattice(np.array([[20.0 * n, n % 2] for n in range(9)]), np.eye(3)) is None
