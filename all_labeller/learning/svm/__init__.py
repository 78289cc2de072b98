"""The method of Mazzoni et al.: support vector machines on our similarity."""
