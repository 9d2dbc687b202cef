name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - cloudpickle
  - ipywidgets
  - jupyterlab
  - matplotlib-base
  - pillow
  - psutil
  - pip
  - pip:
      - -e .
